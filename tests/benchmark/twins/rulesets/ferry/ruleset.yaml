title: Ferry
