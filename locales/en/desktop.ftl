## Starting

desktop-name = Skillmark
desktop-usage =
    Usage: skillmark-desktop [--hidden] [--lang en|zh|ja] [FOLDER]

    Opens Skillmark, or raises it if it is running.

      FOLDER     add this folder of skills and show it
      --hidden   start in the tray, if there is one
      --lang     speak this language, whatever Settings says
desktop-unexpected-argument = Unexpected argument: { $argument }
desktop-already-running = Skillmark is already running with this data folder. Use its window or its tray icon.
desktop-data-unusable = The data folder { $folder } cannot be used: { $cause }
desktop-cannot-start = Skillmark cannot start

## Tray

tray-open = Open Skillmark
tray-quit = Quit
tray-all-clear = Nothing needs attention
tray-attention =
    { $count ->
        [one] 1 item in the Inbox
       *[other] { $count } items in the Inbox
    }
tray-skill = { $name }: { $text }
tray-more = { $count } more…

## Pickers and other programs

picker-folder = Add a folder of skills
picker-host = Choose the program of { $host }
picker-report = Save the report
picker-signers = Trust the keys in an allowed_signers file
desktop-link-refused = Only http and https links are opened.
desktop-project-unknown = That folder is not one of your projects.
desktop-project-unknown-hint = Add it first, with “Add a folder”.
desktop-cannot-open = { $target } could not be opened: { $cause }
desktop-autostart-failed = Start at login could not be changed: { $cause }
desktop-command-failed = Skillmark ran into a fault of its own: { $cause }
desktop-no-editor = no program is set up for plain text
