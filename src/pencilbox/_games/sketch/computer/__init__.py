"""A computer player for any seat of Sketch Race, and the watch for writing."""
