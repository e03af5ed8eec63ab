# A few rows of a long list, with room for the scroll bar beside them.
Box: {stack: column, gap: 7, padding: [12, 0]}
ScrollList: {rows: 7}
