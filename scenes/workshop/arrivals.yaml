# How the editor's catalogue adds the props whose use in the parks is no guide. A height counts from the click.
entities:
  Cloud: {instance: props/cloud.yaml, Transform: {position: [150, 190, -1000], scale: 1.5}}
  Duck: {instance: props/suburb/duck.yaml, Transform: {position: [0, 3, 0], scale: 10}}
  Torch: {instance: props/volcano/torch.yaml, params: {halo: 4.5, flicker: 0.4}, Transform: {scale: 13}}
  Bat: {instance: props/night/bat.yaml, Transform: {position: [0, 30, 0]}}
  Cow: {instance: props/farm/cow.yaml, Transform: {scale: 2.8}}
  Saucer: {instance: props/moon/saucer.yaml, Transform: {position: [0, 30, 0], scale: 2}}
  BoostRing: {instance: props/moon/boost-ring.yaml, Transform: {position: [0, 30, 0]}}
  Portal: {instance: props/night/portal.yaml, Transform: {position: [0, 10, 0]}}
  Portals: {instance: props/night/portals.yaml, Transform: {position: [0, 10, 0]}}
  BonusCoin: {instance: props/bonus-coin.yaml, Transform: {position: [0, 10, 0]}}
  Prize: {instance: props/prize.yaml, Transform: {position: [0, 10, 0]}}
  Fossil: {instance: props/quarry/fossil.yaml, Transform: {position: [0, 5, 0]}}
  Poster: {instance: props/suburb/poster.yaml, Transform: {position: [0, 1.4, 0]}}
  Window: {instance: props/suburb/window.yaml, Transform: {position: [0, 2, 0]}}
