# The choices before a run. The batter stands to their right.
extends: screens/form.yaml
entities:
  Batter: {instance: screens/widgets/batter.yaml, groups: [from-right]}
