## Settings

general = General
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
language = Language
language-system = Automatic
language-text = For the window, the tray and the command line.
language-fixed = --lang or SG_LANG decides for now. This choice applies when Skillmark starts without them.
notifications = Notifications
notifications-text = Tell me on the desktop when a result goes stale, or an installed skill gains a risk.
close-to-tray = Close to tray
close-to-tray-text = Keep watching after the window is closed.
close-to-tray-none = This desktop has no tray, so closing the window quits Skillmark.
start-at-login = Start at login
start-at-login-text = Watch my skills from the moment I log in.

settings-context = Context and usage
read-usage = Count how often skills are used
read-usage-text = Reads your agents’ transcripts and keeps only counts and dates. Off forgets the counts.
context-window = Context window
context-window-text = An agent’s budget for listing skills is a share of its model’s window.
context-window-usual = Each agent’s usual size

folders = Projects and folders
folders-none = None added. Your agents’ own folders are always read.
folders-text = Removing a folder here leaves its files alone.
folder-missing = Not found
rescan = Rescan

agents-here = Agents on this computer
agents-none = None was found.
agents-others = Other agents that Skillmark knows ({ $count })

own-key = Your key
key-state-none = You have no key yet. Your first approval makes one, and offers a passphrase for it. Without a passphrase, any program running as you can use the key.
key-state-unprotected = Your key has no passphrase, so any program running as you, an agent included, can use it to approve in your name.
key-state-protected = Your key has a passphrase, and approving asks for it.
own-key-share = A colleague who accepts this line, in an allowed_signers file, sees your approvals as sealed.

signers = Trusted signers
signers-text = Approvals by these keys count as sealed. Those by other keys are labelled unverified.
signers-add = Accept an allowed_signers file
signers-accepted =
    { $count ->
        [0] That file has no new keys
        [one] Accepted 1 key
       *[other] Accepted { $count } keys
    }
signer-remove-title = Stop trusting { $name }?
signer-remove-text = Approvals by this key will be labelled unverified.

data-folder = Data folder
log-text = The log notes what Skillmark did and what went wrong. It stays on this computer.
log-open = Open the log
