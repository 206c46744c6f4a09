Set Shell bash
Set FontFamily "JetBrains Mono"
Set FontSize 14
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 990
Set Height 600
Set Padding 12
Set Framerate 25
Set TypingSpeed 1ms
Set Theme { "background": "#0f1220", "foreground": "#f0ede4" }
