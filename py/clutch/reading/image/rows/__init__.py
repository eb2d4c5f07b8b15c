"""Last stage: the rows that were played, with their words, marks and doubts."""
