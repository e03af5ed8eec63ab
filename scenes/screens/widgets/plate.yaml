Panel: {color: "#2b3570", bottom: "#171c3c", opacity: 0.96, radius: 24, border: 3, border_color: "#5563ad", shadow: 8}
