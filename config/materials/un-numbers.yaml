1203: { guide: 128, name: gasoline, is: oil }
