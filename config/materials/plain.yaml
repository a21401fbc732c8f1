english: [dumping, drain]
spanish: [calle]
