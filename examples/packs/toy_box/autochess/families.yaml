toy_magic: {name: {en: Magic, zh: 魔法}, icon: ✨}
toy_wrap: {name: {en: Bubble Wrap, zh: 气泡膜}, icon: 🫧}
toy_wound: {name: {en: Wind-Up, zh: 发条}, icon: 🗝️}
