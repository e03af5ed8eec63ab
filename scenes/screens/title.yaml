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
  Menu:                        # the buttons of a row share its width
    Box: {anchor: [0, 1], offset: [44, -62], stack: column, gap: 10}
    children:
      Saved:
        <<: &row {groups: [from-left], Box: {stack: row, gap: 10}}
        children:
          Tour: {instance: &button screens/widgets/button.yaml, visible: false, params: {text: CONTINUE TOUR, icon: right}}
          Run: {instance: *button, visible: false, params: {text: CONTINUE RUN, icon: right}}
      Main:
        <<: *row
        children:
          Tour:
            instance: *button
            groups: [first]
            params: {text: THE TOUR, command: tour, icon: trophy, size: [560, 78], type: 38}
            Panel: {color: "#58c850", bottom: "#2c8f3c"}
      Runs:
        <<: *row
        children:
          Run: {instance: *button, params: {text: CLASSIC, command: run, icon: bean}}
          Daily: {instance: *button, params: {text: DAILY, command: daily, icon: calendar}}
          More: {instance: *button, params: {text: MORE, command: more, icon: rosette}}
      Short:
        <<: *row
        children:
          Quick: {instance: *button, params: {text: QUICK DERBY, command: quick, icon: bolt}}
          Cage: {instance: *button, params: {text: BATTING CAGE, command: cage, icon: ball}}
      Sofa:
        <<: *row
        children:
          Drills: {instance: *button, params: {text: DRILLS, command: drills, icon: medal}}
          Party: {instance: *button, params: {text: PARTY, command: party, icon: party}}
          Mods: {instance: *button, params: {text: MODS, command: mods, icon: crate}}
      Rest:
        <<: *row
        children:
          Records: {instance: *button, params: {text: RECORDS, command: records, icon: bars, size: &low [180, 44], type: 17}}
          Settings: {instance: *button, params: {text: SETTINGS, command: settings, icon: gear, size: *low, type: 17}}
          Quit: {instance: *button, params: {text: QUIT, command: quit, icon: door, size: *low, type: 17}}
  Batter:
    instance: screens/widgets/batter.yaml
    groups: [from-right]
    Button: {adjusts: true}
    children:
      Less: {Box: {anchor: [0, 0], size: [46, 46]}, Icon: {name: left, color: "#ffe57a"}}
      More: {Box: {anchor: [1, 0], size: [46, 46]}, Icon: {name: right, color: "#ffe57a"}}
