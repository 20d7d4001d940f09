old_net: {name: {en: Net, zh: 网}, icon: 🕸️, wounds: 1, holds: 1, noise: 2, spot: 30, disarm: 60, item: old_net}
