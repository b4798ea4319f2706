"""Names that look plural."""

from pencilbox._grammar.words import word_set

# What follows one of these is a name, in any letter case.
TITLES = word_set("mr mrs ms mx miss dr sir madam aunt auntie uncle professor prof st señor señora")
# These start a name only if a capital follows: "King Charles", but "King penguins".
RANKS = word_set("""
    king queen prince princess captain doctor coach nurse officer chef farmer lord lady saint
    grandma grandpa granny grandad cousin president principal mayor general sergeant detective
    agent judge pastor father mother sister brother emperor mount lake planet
""")
NAMES_IN_S = word_set("""
    james charles miles myles giles niles jules moses jesus agnes frances mercedes dolores ines inés
    inès lourdes gladys rhys carys nerys glenys alys anders lars hans jens nils niels mats yves
    jacques georges andres andrés hermes hercules achilles ulysses socrates archimedes aristophanes
    hades ares xerxes ramses rameses sophocles wes les des jones williams davies evans roberts
    hughes edwards adams collins stevens rogers peters simmons jenkins watkins perkins hopkins
    holmes dickens reeves brooks hayes barnes torres flores reyes morales gonzales potts higgins
    thomas nicholas lucas douglas silas elias jonas tobias matthias mathias andreas tomas tomás
    nicolas abbas ilyas anas carlos marcos amos santos nikos christos chris lewis louis luis dennis
    francis curtis travis otis ellis elvis alexis doris iris phyllis paris marcus angus seamus
    goldilocks puss claus christmas mars venus uranus wales athens texas kansas arkansas illinois
    massachusetts dallas vegas angeles orleans naples brussels leeds thames ganges honduras barbados
    cyprus laos belarus aires aladdin pegasus starbucks lyons wiggles tiddles marques gomes lopes
    fernandes rodrigues henriques mendes nunes soares cortes nieves milagros remedios ames bates
    keats yeats wilkes forbes rhodes sykes hobbes ives cervantes diogenes euripides pericles
    heracles hippocrates aeneas midas judas ananias zacharias isaias jeremias mattias matias matías
    elías kostas vitas rokas lukas niklas klaas joas firas feras vikas suhas tejas shreyas ojas
    owais uwais qais anis idris aldis janis mavis clovis dilys emrys denys krys mathys thijs gijs
    loïs
""")
SINGULAR_NAMES = word_set("""
    united_states united_nations netherlands philippines bahamas maldives united_arab_emirates
    star_wars new_york_times
""")
EITHER_NAMES = word_set("""
    niagara_falls victoria_falls olympics angry_birds england scotland arsenal liverpool barcelona
    real_madrid manchester_city manchester_united tottenham everton
""")
# Pets are often called by a plural.
PET_NAMES = word_set("""
    whiskers mittens socks boots patches bubbles buttons snuggles cuddles sprinkles pickles peaches
    freckles nibbles waffles biscuits noodles pebbles sparkles spots stripes paws giggles chuckles
""")
NOT_FIRST_NAMES = word_set("""
    christmas easter halloween brussels french english british american chinese indian african
    italian mexican spanish japanese egyptian roman greek olympic lego arctic
""")
FAMILY_NAMES = word_set("mom mum dad mommy daddy grandma grandpa granny grandad gran nana")
FIRST_NAMES = word_set("""
    tom jack bill bob mark will rose lily grace harry ben sam max john peter joe frank pat sue
    penny sally robin holly daisy ruby amber jay ray billy jimmy tommy bobby teddy martin victor
""")
