"""Palettes, by the words that call for them.

Each has its night, shade, body, glow and paper, from dark to light, and then an accent.
"""

MOODS = {
    "sunset dusk evening twilight sundown": "#1b1033 #54307c #e2574f #fbb36b #fff1dc #ffd95e",
    "sunrise dawn morning daybreak hope hopeful": "#251d47 #5f519c #ee8291 #fdc9a0 #fff6e8 #ffe28a",
    "fire flames embers lava volcano hot heat anger angry rage": "#1a0607 #741313 #e8451e #fca53a #fff0d1 #ffe066",
    "warm cosy cozy candlelight lantern hearth": "#24110f #7a2e22 #de6f3a #f6bd72 #fdf1de #e8a0a0",
    "ocean sea waves tide surf marine water": "#06172e #10467a #1b8fbf #8adfdc #f2f8f2 #ffb38a",
    "underwater abyss deep bioluminescent jellyfish plankton": "#030b1c #0b3560 #119bb0 #7df0d8 #e9fcf8 #f58ad2",
    "rain storm thunder drizzle melancholy sad lonely grief": "#0f1623 #30435f #6289b0 #b4cfe0 #eff3f4 #f2cf85",
    "lagoon tropical reef coral beach island summer pool": "#072b3a #08707f #1fbfae #ffd98a #fff8e6 #ff7468",
    "river lake pond stream calm peaceful serene tranquil": "#0c2029 #1f5563 #4a9ca6 #b2ddd0 #f5f6ec #f0b98d",
    "forest moss jungle woods fern ferns pine": "#0a1c16 #1b4d35 #4a9450 #bcd87a #f4f4e0 #f5bd4c",
    "spring garden meadow grass leaves botanical": "#14291f #2c6b48 #6fb257 #dde88e #fbf8e9 #f27d95",
    "blossom sakura cherry petals romantic love tender": "#2b1428 #7d3660 #e5789c #fbc4cc #fff5f1 #a9cf8e",
    "autumn harvest maple october fall": "#22110e #6f281c #d2602a #f0ad48 #faeed8 #8a9a4a",
    "desert sand dunes canyon sahara arid": "#281521 #7b3b3b #d6834f #f4c88c #fcf1de #62a8ab",
    "earth earthy clay stone wood rustic pottery": "#231a16 #644031 #b8724c #e0b98c #f5ecdc #6f9385",
    "ice snow winter frost glacier arctic frozen cold": "#0b1832 #28508f #5fa3dc #bfe5f7 #f6fbff #c9b6f5",
    "cool mist misty fog foggy haze quiet": "#16202e #3f5872 #7d9fb5 #c6dae0 #f4f6f3 #edc2ac",
    "night midnight moon moonlight nocturne stars starry": "#070c22 #1f2d69 #5570c4 #b4c6f5 #f6f3e8 #ffd887",
    "space galaxy nebula cosmic cosmos universe": "#08061c #352275 #a646b8 #ff9fb4 #fdf0f4 #6fdcf5",
    "aurora borealis northern polar": "#050e20 #233a78 #1fb89a #a5f5b0 #f0fcf4 #d184f0",
    "neon cyberpunk synthwave electric vaporwave rave club techno": "#0c0420 #431487 #f0289c #ff9ad5 #fdf0ff #2de6f5",
    "bauhaus primary mondrian modernist constructivist": "#15171f #1f4590 #dd3b2a #f4bd2b #f5eedd #3f86c9",
    "pastel candy sweet soft dream dreamy cute": "#3a3160 #8380d4 #f299bd #ffd7b0 #fff9f3 #8fdcc8",
    "retro vintage seventies nostalgic nostalgia": "#202a30 #1f6268 #e06f34 #efbb54 #f6ebd2 #bb3a35",
    "ink sumi calligraphy zen engraving pencil": "#15151a #3b3d47 #737682 #c3c1bb #f4efe2 #cf3f2c",
    "woodblock ukiyo japanese hokusai porcelain": "#101d38 #1f4377 #4f86ab #b9d2d2 #f5ecd7 #d9532f",
    "luxury royal deco elegant opulent brass": "#0d1117 #24404a #c0923c #f0d48b #faf3e0 #e8b14f",
    "jewel stained cathedral gem crystal peacock": "#120b2a #2a359c #12a09a #f5bd3d #fbf3e4 #e0357a",
    "joy happy playful festival confetti rainbow colourful colorful": "#1d1740 #2e56c9 #f2475e #ffc533 #fff8ec #1fc2a0",
    "toxic acid matrix terminal radioactive alien": "#040f0a #0c4529 #22b84e #b9f556 #f2ffe0 #4ff0dc",
    "gothic blood wine velvet haunted halloween": "#11060d #4b1026 #ab2340 #ee8a6b #f8e9df #f2b544",
    "psychedelic trippy hallucination": "#190635 #5b1cb5 #f5427b #ffb02e #fff5d6 #26e0b8",
    "city urban industrial concrete steel machine": "#10141c #323e52 #6c829c #c3cedb #f0f1ee #ff9c3d",
}  # fmt: skip

ANY_SUBJECT = (
    "sunset",
    "sunrise",
    "ocean",
    "lagoon",
    "river",
    "space",
    "retro",
    "woodblock",
    "jewel",
    "desert",
)
"""What is picked from when a brief gives no hint."""
