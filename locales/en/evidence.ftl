not-json = It is not valid JSON: { $cause }.
