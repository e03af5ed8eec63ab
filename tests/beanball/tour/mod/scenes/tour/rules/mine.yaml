twins:
  name: Twins
  blurb: Two false balls.
  from_park: 100
  components: {Decoys: {count: 2}}
