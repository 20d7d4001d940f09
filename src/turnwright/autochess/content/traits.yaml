# Tags on pieces. A level lends its entries once so many different pieces with the trait are fielded.
