# A party's podium: the stage for a won run, with a step for each player.
extends: ceremony/stage.yaml
remove: [Step, Podium, Rim, Plaque, Champion, Fireworks, Title, Caption, Skip]
entities:
  Steps:
    children:
      First: {instance: &step ceremony/step.yaml, Transform: {position: [0, 1.5, 0]}}
      Second: {instance: *step, params: {place: "2", color: "#c3cfe3"}, Transform: {position: [-1.56, 1.18, 0]}}
      Third: {instance: *step, params: {place: "3", color: "#e08d4c"}, Transform: {position: [1.56, 0.92, 0]}}
      Fourth: {instance: *step, params: {place: ""}, Transform: {position: [3.12, 0.52, 0]}}
