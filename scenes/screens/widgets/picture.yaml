Box: {size: [520, 300]}
