"""C++, Java, JavaScript and PHP: a small harness in each language joins a solution to the one referee.

A harness is given two file descriptors, in CLUTCH_IN and CLUTCH_OUT, so nothing that the solution prints or
reads can disturb them. The referee starts a game with the line `SEED WORD WORD...`, and the harness sends:

    begin              the code has loaded, and its function is about to be called
    guess WORD         the referee replies with a line that holds the number of matches
    random             the code has drawn a random number, which SEED decided
    returned           the function has returned
    error LINE TEXT    it has failed; LINE is 0 when it is not known
    lacks LINE TEXT    it needs something that is not here, and so gets no verdict
    memory             it has run out of memory
    ready              the game is over, and the harness can play another with nothing left from this one

A harness that cannot start afresh exits instead of sending `ready`, and is started again.
"""
