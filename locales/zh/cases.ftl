cases-not-yaml = 不是有效的 YAML：{ $cause }。
cases-no-list = 其中没有用例列表。
