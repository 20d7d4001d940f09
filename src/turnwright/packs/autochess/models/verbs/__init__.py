"""Each verb's arguments, with its words. The files go by the same names as the rules'."""
