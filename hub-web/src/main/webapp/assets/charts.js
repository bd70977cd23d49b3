// Draws each [data-chart], and again when its size or the theme changes.
(() => {
  const compact = new Intl.NumberFormat(undefined, { notation: 'compact' });
  const round = (value) => +value.toPrecision(3);
  const duration = (ms) => (ms < 1e3 ? `${round(ms)} ms` : ms < 12e4 ? `${round(ms / 1e3)} s` : ms < 72e5 ? `${round(ms / 6e4)} min` : `${round(ms / 36e5)} h`);
  const time = (seconds, parts) => new Date(seconds * 1000).toLocaleString(undefined, { hourCycle: 'h23', ...parts });
  const clock = { hour: '2-digit', minute: '2-digit' };
  const day = { month: 'short', day: 'numeric' };

  const draw = (box) => {
    const colour = (name) => getComputedStyle(box).getPropertyValue(name).trim();
    const data = JSON.parse(box.dataset.values);
    const isVolume = box.dataset.chart === 'volume';
    const exact = isVolume ? (value) => value.toLocaleString() : duration;
    const value = (chart, at) => (at == null ? '' : exact(at));
    const area = (label, tone) => ({ label, value, stroke: colour(tone), fill: `${colour(tone)}22`, width: 1.5, points: { show: false } });
    const line = (label, tone) => ({ label, value, stroke: colour(tone), width: 1.5, spanGaps: true, points: { show: true, size: 4, fill: colour(tone) } });
    const step = data[0][1] - data[0][0];
    const axis = { stroke: colour('--bs-secondary-color'), font: `11px ${getComputedStyle(box).fontFamily}`, ticks: { show: false }, grid: { stroke: colour('--line'), width: 1 } };
    box.chart?.destroy();
    box.chart = new uPlot({
      width: box.clientWidth,
      height: 150,
      cursor: { y: false, drag: { x: false } },
      legend: { markers: { width: 0, fill: (chart, i) => chart.series[i].stroke(chart, i) } },
      scales: { y: { range: (chart, low, high) => [0, Math.max(4, (high ?? 0) * 1.1)] } },
      axes: [
        { ...axis, size: 26, space: 70, grid: { show: false }, values: (chart, ticks, index, space, gap) => ticks.map((at) => time(at, gap >= 86400 ? day : step > 3600 ? { weekday: 'short', ...clock } : clock)) },
        { ...axis, size: 52, values: (chart, ticks) => ticks.map(isVolume ? compact.format : duration) },
      ],
      series: [
        { label: ' ', value: (chart, at) => (at == null ? '' : time(at, { ...day, ...clock })) },
        ...(isVolume
          ? [area('Published', '--chart-1'), area('Delivered', '--chart-2'), area('Failed', '--chart-3')]
          : [line('Average', '--chart-1'), line('Longest', '--chart-4')]),
      ],
    }, data, box);
  };

  const drawAll = () => document.querySelectorAll('[data-chart]').forEach(draw);
  drawAll();
  document.addEventListener('htmx:load', ({ target }) => target.id === 'traffic' && drawAll());
  document.addEventListener('htmx:beforeCleanupElement', ({ target }) => target.chart?.destroy());
  document.addEventListener('theme', drawAll);
  addEventListener('resize', drawAll);
})();
