cases-not-yaml = 有効な YAML ではありません: { $cause }。
cases-no-list = ケースのリストがありません。
