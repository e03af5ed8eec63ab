# What lies on the plate's plane, from back to front. AimHelperSystem draws it.
entities:
  Zone: {Box: {}}
  Ring: {Box: {}}
  Helper: {Box: {}}
  Mark: {Box: {}}
