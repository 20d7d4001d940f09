"""Each verb's card text and log line. The files go by the same names as the rules'."""
