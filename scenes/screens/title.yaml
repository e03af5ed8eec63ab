extends: screens/page.yaml
entities:
  Logo:
    groups: [drop]
    Box: {anchor: [0, 0], offset: [44, 22], stack: column, gap: 0}
    children:
      Name: {Box: {size: [560, 118]}, Label: {text: BEANBALL, size: 112, color: "#d6ff7a", bottom: "#4fc23d", outline: "#1d2448"}}
      Ribbon:
        Box: {padding: [24, 4]}
        Panel: {color: "#f0604a", bottom: "#cf3a30", radius: 18, border: 3, border_color: "#1d2448", shadow: 3}
        Label: {text: HOME RUN DERBY, size: 24}
  Menu:
    Box: {anchor: [0, 1], offset: [158, -58], stack: column, gap: 8}
    children:
      Continue: {instance: &button screens/widgets/button.yaml, groups: [from-left], params: {text: CONTINUE RUN, command: continue, icon: right}}
      Run: {instance: *button, groups: [from-left], params: {text: NEW RUN, command: run, icon: trophy}}
      Daily: {instance: *button, groups: [from-left], params: {text: DAILY, command: daily, icon: calendar}}
      Quick: {instance: *button, groups: [from-left], params: {text: QUICK DERBY, command: quick, icon: bolt}}
      Cage: {instance: *button, groups: [from-left], params: {text: BATTING CAGE, command: cage, icon: ball}}
      Records: {instance: *button, groups: [from-left], params: {text: RECORDS, command: records, icon: bars}}
      Settings: {instance: *button, groups: [from-left], params: {text: SETTINGS, command: settings, icon: gear}}
      Quit: {instance: *button, groups: [from-left], params: {text: QUIT, command: quit, icon: door}}
  Batter:
    instance: screens/widgets/plate.yaml
    groups: [from-right]
    Box: {anchor: [1, 1], offset: [-70, -22], size: [480, 158], padding: [10, 12]}
    Button: {adjusts: true}
    children:
      Less: {Box: {anchor: [0, 0], size: [46, 46]}, Icon: {name: left, color: "#ffe57a"}}
      Value: {Box: {anchor: [0.5, 0], size: [340, 42]}, Label: {size: 34}}
      More: {Box: {anchor: [1, 0], size: [46, 46]}, Icon: {name: right, color: "#ffe57a"}}
      Style: {Box: {anchor: [0.5, 0], offset: [0, 45], size: [430, 22]}, Label: {size: 17, color: "#ffe57a"}}
      Blurb: {Box: {anchor: [0.5, 0], offset: [0, 69], size: [430, 22]}, Label: {size: 16, color: "#aab6e8"}}
      Stats: {Box: {anchor: [0.5, 1], size: [430, 36]}}
