// Tells the server where a map was clicked, and which part of it a zoom or a drag has reached.
// Plotly's own click event names the point last hovered, which on a touch screen is the one
// tapped before, and Streamlit passes no zoom on.

const CLICK_PIXELS = 6;
const PAUSE_MS = 300;

export default function ({ data, parentElement, setTriggerValue }) {
    const stop = new AbortController();
    const listen = (type, action) =>
        document.addEventListener(type, action, { capture: true, signal: stop.signal });
    const ranges = chart => [chart.layout.xaxis.range, chart.layout.yaxis.range];
    let pressed, waiting;

    // Streamlit replaces the chart whenever it changes, so each is found when it is first touched.
    function follow(event) {
        const chart = event.target.closest?.(`.st-key-${data.chart} .js-plotly-plot`);
        if (!chart?.on) return null;
        chart.removeListener("plotly_relayout", chart.reportWindow ?? (() => {}));
        chart.reportWindow = changes => {
            if (!Object.keys(changes).some(name => name.includes("axis.range"))) return;
            clearTimeout(waiting);
            waiting = setTimeout(() => {
                if (pressed?.onPlot) return;
                const [[left, right], [low, high]] = ranges(chart);
                setTriggerValue("window", [(left + right) / 2, (low + high) / 2, right - left]);
            }, PAUSE_MS);
        };
        chart.on("plotly_relayout", chart.reportWindow);
        return chart;
    }

    listen("focusin", follow);
    listen("pointerdown", event => {
        const chart = follow(event);
        const onPlot = event.button === 0 && !event.target.closest?.(".modebar");
        pressed = chart && { chart, onPlot, x: event.clientX, y: event.clientY };
    });
    listen("pointercancel", () => { pressed = null; });
    listen("pointerup", event => {
        const { chart, onPlot, x, y } = pressed ?? {};
        pressed = null;
        if (!onPlot || Math.hypot(event.clientX - x, event.clientY - y) > CLICK_PIXELS) return;
        const plot = chart.querySelector(".nsewdrag").getBoundingClientRect();
        const shares = [(x - plot.left) / plot.width, (plot.bottom - y) / plot.height];
        if (shares.some(share => share < 0 || share > 1)) return;
        const point = ranges(chart).map(([from, to], axis) => from + shares[axis] * (to - from));
        setTriggerValue("click", point);
    });
    // For the browser tests: clicks count from now on.
    parentElement.host.toggleAttribute("data-ready", true);
    return () => stop.abort();
}
