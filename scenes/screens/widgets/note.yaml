Box: {size: [520, 0], padding: [4, 4]}
Label: {size: 19, wrap: true}
