Box: {stack: row, gap: 8}
