# yaml-language-server: $schema=../schemas/forest.rulesets.json

# Mappings merge key by key, so each human carries this as well as the usual things.
# 映射按键合并，所以每个人除了原有的物品，还会带上这一件。
standard:
  human:
    bag: {walking_staff: 1}
