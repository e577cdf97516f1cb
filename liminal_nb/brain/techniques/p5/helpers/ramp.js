// So many colours, evenly from the first of the stops to the last.
function ramp(stops, steps) {
  return Array.from({ length: steps }, (_, i) => {
    const place = (i / max(steps - 1, 1)) * (stops.length - 1.001);
    return lerpColor(color(stops[floor(place)]), color(stops[floor(place) + 1]), place % 1);
  });
}
