share = Share
share-export = Export as .zip…
share-contribute = Send edits to its source…
share-saved = Saved { $path }
share-left-out = Left out, as private or outside the skill: { $files }

sending-title = Send back your edits of { $name }
sending-comparing = Comparing with its source…
sending-nothing = You have no edits that { $source } lacks.
sending-to = Repository
sending-to-hint = Name a repository to send it there. If that lacks the skill, it is offered as a new one.
sending-look = Compare
sending-description = What does the change do?
sending-description-example = A few words for the commit’s title
sending-kept-back = Never sent: { $files }
sending-action =
    { $route ->
        [pull_request] Push and open a pull request
        [branch] Push a branch
       *[patch] Save as a patch…
    }
sending-pushed = Pushed { $branch } to { $url }. Once it is merged, update the skill.
sending-see-request = See the pull request
sending-open-request = Open the pull request in your browser
sending-patch = Wrote { $path }. “git am” or “git apply” takes it, at the top of the source.
