Box: {stack: row, gap: 10}
entities:
  Icon: {Box: {size: [28, 28]}, Icon: {name: ball}}
  Text: {Box: {size: [482, 0]}, Label: {size: 18, align: start, wrap: true}}
