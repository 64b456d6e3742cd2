cases-not-yaml = It is not valid YAML: { $cause }.
cases-no-list = It has no list of cases.
