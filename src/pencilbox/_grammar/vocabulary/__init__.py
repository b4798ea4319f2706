"""Lists of words that behave alike. The analysers say what each list means for a sentence."""
