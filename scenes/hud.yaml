# What is shown over a round. The systems of systems/hud/ fill it in.
# A part in the group keep-clear fades while a hit passes behind it.
entities:
  Edge:
    Box: {fill: true, opacity: 0}
    Panel: {opacity: 0, radius: 0, border: 16}

  BallTags:                    # over the balls of a split hit
    visible: false
    Box: {}

  Count:
    groups: [keep-clear]
    Box: {anchor: [0, 0], offset: [18, 16], stack: column, padding: [18, 10], gap: 2, size: [244, 0]}
    Panel: &plate {color: "#252e5e", bottom: "#171c3c", opacity: 0.92, radius: 16, shadow: 3}
    children:
      Caption:
        Box: {size: [208, 20]}
        Label: &small {size: 15, color: "#aab6e8", align: start}
      HomeRuns:
        Box: {size: [208, 44]}
        Label: {text: HOME RUNS, size: 19, align: start}
        children:
          Figure:
            Box: {anchor: [1, 0.5], size: [92, 44]}
            Label: {size: 38, color: "#ffe57a", bottom: "#ffb52e", align: end}
      Goal:                    # in place of the home runs, where a round asks for a score
        visible: false
        Box: {size: [208, 44]}
        children:
          Figure: {Box: {anchor: [0, 0], size: [118, 36]}, Label: {size: 36, color: "#ffe57a", bottom: "#ffb52e", align: start}}
          Of: {Box: {anchor: [1, 0], offset: [0, 8], size: [86, 26]}, Label: {size: 22, align: end}}
      Outs:
        Box: {size: [208, 24]}
        Label: {<<: *small, text: OUTS}
      Strikes:
        Box: {size: [208, 24]}
        Label: {<<: *small, text: STRIKES}

  Exercise:                    # in place of the count, all through the lesson
    visible: false
    Box: {anchor: [0, 0], offset: [18, 16], stack: column, padding: [16, 12], gap: 6}
    Panel: {<<: *plate, border: 3, border_color: "#ffd447"}
    children:
      Caption: {Box: {size: [268, 22]}, Label: {<<: *small, size: 16}}
      Title: {Box: {size: [268, 36]}, Label: {size: 34, color: "#ffe57a", bottom: "#ffb52e", align: start}}
      Words: {Box: {size: [268, 0]}, Label: &words {size: 22, align: start, wrap: true}}
      Feedback: {Box: {size: [268, 0]}, Label: {<<: *words, color: "#8fe0ff"}}

  Run:
    groups: [keep-clear]
    visible: false
    Box: {anchor: [0, 0], offset: [16, 160], stack: column, gap: 8, align: start}
    children:
      Items: {Box: {size: [276, 0]}}
      Fight:                   # a Tour's boss
        visible: false
        Box: {offset: [2, 0], stack: column, gap: 4, padding: [12, 8]}
        Panel: *plate
        children:
          Stage: {Box: {size: [248, 22]}, Label: {size: 18, color: "#ff9a2e", align: start}}
          Bar: {Box: {size: [248, 10]}}
          Words: {Box: {size: [248, 0]}, Label: {size: 15, align: start, wrap: true}}
      Rule:
        Box: {offset: [2, 0], stack: row, gap: 8, padding: [10, 8]}
        Panel: {<<: *plate, border: 3}
        children:
          Icon: {Box: {size: [48, 48]}}
          Words:
            Box: {stack: column}
            children:
              Name: {Box: {size: [196, 22]}, Label: {size: 18, color: "#ff9a2e", align: start}}
              Blurb: {Box: {size: [196, 0]}, Label: {size: 15, align: start, wrap: true}}
      Snacks:
        visible: false
        Box: {offset: [2, 0], stack: row, gap: 6, padding: [10, 4]}
        Panel: *plate
        children:
          Icons: {Box: {size: [0, 32]}}
          Words: {Label: {size: 15, color: "#ffe57a"}}

  Purse:
    groups: [keep-clear]
    Box: {anchor: [1, 0], offset: [-18, 16], stack: column, padding: [18, 10], gap: 2}
    Panel: *plate
    children:
      Score:
        Box: {size: [170, 34]}
        Label: {<<: *small, text: SCORE}
        children:
          Figure: {Box: {anchor: [1, 0.5], size: [112, 34]}, Label: {size: 28, align: end}}
      Coins:
        Box: {size: [170, 30]}
        Label: {<<: *small, text: COINS}
        children:
          Figure: {Box: {anchor: [1, 0.5], size: [112, 30]}, Label: {size: 24, color: "#ffd447", align: end}}
      Wind:
        Box: {size: [170, 30]}
        Label: {<<: *small, text: WIND}
        children:
          Figure: {Box: {anchor: [1, 0.5], size: [84, 30]}, Label: {size: 19, align: end}}

  Payments:
    Box: {anchor: [1, 0], offset: [-24, 146], opacity: 0}
    Label: {size: 21, color: "#ffd447", outline: "#1d2448", align: end}

  PitchChip:
    visible: false
    Box: {anchor: [0.5, 0], offset: [0, 18], padding: [22, 7]}
    Panel: {radius: 22, border: 3, shadow: 3}
    Label: {size: 23}

  Held:
    Box: {anchor: [0, 1], offset: [18, -16], size: [150, 124]}
    Panel: {<<: *plate, opacity: 0.8}

  Steer:                       # beside the held keys, while a hit can be steered
    visible: false
    Box: {anchor: [0, 1], offset: [18, -148], size: [150, 40]}
    Panel: &badge {color: "#ffe57a", bottom: "#ffb52e", radius: 16, border: 3, border_color: "#1d2448", shadow: 3}
    Label: {text: STEER IT!, size: 24, color: "#1d2448"}

  BallPrompt:                  # in place of both, for a ball that has its own steer_prompt
    visible: false
    Box: {anchor: [0, 1], offset: [18, -16], padding: [18, 9]}
    Panel: *badge
    Label: {size: 24, color: "#1d2448"}

  Coach:
    visible: false
    Box: {anchor: [0.5, 0], offset: [0, 76], size: [610, 0], padding: [22, 11]}
    Panel: {<<: *plate, border: 3, border_color: "#ffd447"}
    Label: {size: 21, wrap: true}

  Banner:
    groups: [keep-clear]
    visible: false
    Box: {stack: column}
    children:
      Title: {Box: {}, Label: {outline: "#1d2448"}}
      Line: {Box: {}, Label: {outline: "#1d2448"}}

  Distance:
    groups: [keep-clear]
    visible: false
    Box: {anchor: [0.5, 1], offset: [0, -12]}
    Label: {size: 60, outline: "#1d2448"}

  Tray:                        # takes the distance's place while a Tour's score is counted up
    visible: false
    Box: {anchor: [0.5, 1], offset: [0, -16], stack: column, gap: 10, padding: [10, 8]}
    Panel: {<<: *plate, opacity: 0.8, radius: 22}
    children:
      Line: {Box: {size: [420, 48]}, Label: {outline: "#1d2448"}}
      Items: {Box: {stack: row, gap: 8}}
      Sum:
        Box: {stack: row, gap: 8}
        children:
          Feet:
            Box: &half {size: [186, 62], stack: column}
            Panel: &blue {color: "#2f9bf0", bottom: "#1667c4", radius: 16, border: 3, border_color: "#1d2448", shadow: 4}
            children:
              Figure: &figure {Box: {size: [170, 42]}, Label: {size: 42, outline: "#1d2448"}}
              Name: {Label: {text: FEET, size: 13}}
          Times: {Label: {text: x, size: 44, outline: "#1d2448"}}
          Mult:
            Box: *half
            Panel: {<<: *blue, color: "#ff5d5d", bottom: "#cf2f3c"}
            children:
              Figure: *figure
              Name: {Label: {text: MULT, size: 13}}

  Skip:
    visible: false
    Box: {anchor: [0, 1], offset: [22, -18]}
    Label: {size: 16, outline: "#1d2448"}

  Replay:
    visible: false
    Box: {anchor: [0.5, 0], offset: [0, 18], padding: [26, 7]}
    Panel: {color: "#e8503f", radius: 22, border: 3, shadow: 3}
    Label: {text: REPLAY, size: 26}

  PlayCard:
    groups: [keep-clear]
    visible: false
    Box: {anchor: [1, 1], offset: [-18, -16]}
    Panel: *plate
