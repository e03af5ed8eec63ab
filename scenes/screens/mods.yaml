# The installed packs, beside all about the chosen one.
extends: screens/page.yaml
params: {veil: 0.45}
entities:
  Sheet:
    instance: screens/widgets/plate.yaml
    groups: [rise]
    Box: {anchor: [0.5, 0.46], stack: column, gap: 10, padding: [26, 14]}
    children:
      Head:
        Box: {size: [1120, 48]}
        Label: {text: MODS, size: 40, color: "#ffe57a", bottom: "#ffb52e", outline: "#10142e"}
        children:
          Count: {Box: {anchor: [1, 0.5], size: [440, 26]}, Label: {size: 19, color: "#aab6e8", align: end}}
      Empty:
        Box: {size: [1120, 452]}
        Panel: &well {color: "#10142e", radius: 16}
        children:
          Words:
            Box: {stack: column, gap: 12}
            children:
              Icon: {Box: {size: [130, 130]}, Icon: {name: crate}}
              Drop: {Label: {text: DROP A PACK ON THIS WINDOW, size: 32}}
              What: {Label: {text: "A pack is a zip with parks, batters, items or drills in it. You can also put one in:", size: 19, color: "#aab6e8"}}
              Folder: {Box: {size: [1040, 28]}, Label: {size: 19, color: "#ffe57a"}}
              Make: {Label: {text: "To make your own: beanball pack DIR -o FILE.zip", size: 19, color: "#aab6e8"}}
      Body:
        Box: {stack: row, gap: 4}
        children:
          List:
            Box: {size: [412, 452]}
            children:
              Rows: {Box: {anchor: [0, 0], size: [412, 0], stack: column, gap: 8, align: start}, ScrollList: {rows: 5}}
          About:
            Box: {size: [704, 452], padding: [18, 18]}
            Panel: *well
            children:
              Picture: {Box: {anchor: [0, 0], size: [336, 189]}}
              Name: {Box: {anchor: [1, 0], size: [316, 66]}, Label: {size: 28, color: "#ffe57a", align: start, wrap: true}}
              By: {Box: {anchor: [1, 0], offset: [0, 68], size: [316, 44]}, Label: {size: 18, color: "#aab6e8", align: start, wrap: true}}
              Blurb: {Box: {anchor: [1, 0], offset: [0, 117], size: [316, 72]}, Label: {size: 17, align: start, wrap: true}}
              Notes: {Box: {anchor: [0, 0], offset: [0, 198], stack: column, gap: 2}}
              Buttons:
                Box: {anchor: [0.5, 1], stack: row, gap: 10}
                children:
                  Play: {instance: &button screens/widgets/button.yaml, params: {text: PLAY, command: play, icon: ball, size: &third [216, 50], type: 20}}
                  Switch: {instance: *button, params: {command: switch, icon: power, size: *third, type: 20}, overrides: &clear {Text: {Box: {offset: [12, 0]}}}}
                  Remove: {instance: *button, params: {text: REMOVE, command: remove, icon: bin, size: *third, type: 20}, overrides: *clear}
      Back: {instance: *button, params: {text: BACK, command: back, icon: left}}
      Hint: {Box: {size: [1120, 20]}, Label: {size: 16, color: "#aab6e8"}}
