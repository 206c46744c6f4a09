Output sweep.gif
Source look.tape
Hide
Type "nimcade wythoff" Enter Sleep 1s
Type "s"
Show
Sleep 26s
