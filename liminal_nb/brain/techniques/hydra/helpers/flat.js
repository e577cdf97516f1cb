const flat = (hex) => solid(...[1, 3, 5].map((i) => parseInt(hex.substr(i, 2), 16) / 255));
