// Makes the objects that scripts see. All that they do goes through `gate`, to the bindings in app/script.
(function (gate, global) {
    const functions = [];
    const keep = f => functions.push(f) - 1;

    // The error is thrown here, since the engine can lose one that native code throws in a tail call.
    function send(name, args) {
        const answer = gate.call(name, args ?? {});
        if (answer instanceof Error) throw answer;
        return answer;
    }

    // Wherever an answer has an object with steps, that is a segment.
    function revive(value) {
        if (Array.isArray(value)) return value.map(revive);
        if (value === null || typeof value !== "object") return value;
        if (value.steps) return new Segment(value.steps);
        for (const key of Object.keys(value)) value[key] = revive(value[key]);
        return value;
    }

    function describe(value) {
        if (value === undefined) return "";
        if (typeof value !== "object" || value instanceof Segment || value instanceof Error) return String(value);
        try {
            return JSON.stringify(value);
        } catch (circular) {
            return String(value);
        }
    }

    class Segment {
        constructor(steps) { this.steps = steps; }

        get id() { return this.steps[this.steps.length - 1]; }
        get name() { return send("name", {self: this}); }
        set name(name) { send("set_name", {self: this, name}); }
        get path() { return send("pathname", {self: this}); }
        get role() { return send("role", {self: this}); }
        get hasGeometry() { return send("has_geometry", {self: this}); }
        get properties() { return send("properties", {self: this}); }
        get bounds() { return send("bounds", {self: this}); }
        get vertices() { return send("vertices", {self: this}); }
        get world() { return send("world", {self: this}); }
        get transform() { return send("transform", {self: this}); }
        set transform(transform) { send("set_transform", {self: this, transform}); }
        set style(style) { send("set_style", {self: this, style}); }

        get parent() {
            const steps = send("steps", {self: this});
            return steps.length > 1 ? new Segment(steps.slice(0, -1)) : null;
        }

        get children() {
            const steps = send("steps", {self: this});
            return send("children", {self: this}).map(id => new Segment(steps.concat(id)));
        }

        findAll(pattern) { return send("find", {self: this, pattern}).map(steps => new Segment(steps)); }

        find(pattern) {
            const found = this.findAll(pattern)[0];
            if (!found) throw new Error(`nothing matches “${pattern}”`);
            return found;
        }

        add(name, spec) { return new Segment(send("add", {self: this, name, spec})); }
        include(target, spec) { return new Segment(send("include", {self: this, target, spec})); }
        insert(kind, spec) { return new Segment(send("insert", {self: this, kind, spec})); }
        copy(parent) { return new Segment(send("copy", {self: this, parent: parent ?? this.parent})); }
        remove() { send("remove", {self: this}); }

        moveTo(parent, position) {
            this.steps = send("move", {self: this, parent, position});
            return this;
        }

        unshare() {
            this.steps = send("unshare", {self: this});
            return this;
        }

        // These return the segment, so that calls can be chained.
        change(name, args) {
            send(name, Object.assign({self: this}, args));
            return this;
        }

        replace(kind, spec) { return this.change("replace", {kind, spec}); }
        set(values, options) { return this.change("set", {values, options}); }
        setProperty(name, value) { return this.change("set_property", {name, value}); }
        translate(offset) { return this.change("translate", {offset}); }
        rotate(degrees, axis, about) { return this.change("rotate", {degrees, axis, about}); }
        scale(factor, about) { return this.change("scale", {factor, about}); }
        onTraverse(f) { return this.change("on_traverse", {function: f ? keep(f) : null}); }

        // Values that depend on the place differ between occurrences, so these first get geometry of their own.
        setValues(name, values, spacing) {
            if (typeof values !== "function") return this.change("set_values", {name, values});
            for (const body of [this.unshare()].concat(this.findAll("**/*")).filter(each => each.hasGeometry)) {
                if (spacing !== undefined) body.change("refine", {spacing});
                body.setValues(name, body.vertices.map(point => values(point)));
            }
            return this;
        }

        toString() { return this.path; }
        toJSON() { return this.path; }
    }

    const attributes = send("attributes");
    for (const {name} of attributes) {
        Object.defineProperty(Segment.prototype, name, {
            get() { return send("attribute", {self: this, name}); },
            set(value) { this.set({[name]: value}); },
        });
    }

    const kToolEvents = ["begin", "hover", "click", "drag", "pull", "cancel", "control", "escape"];

    // What the tool shows after an event.
    function stateOf(tool, outcome) {
        const valueOf = member => typeof tool[member] === "function" ? tool[member]() : tool[member];
        const state = {done: outcome === "done", hint: valueOf("hint"), handles: valueOf("handles"),
                       controls: valueOf("controls"), figures: [], marks: []};
        if (tool.draw) {
            tool.draw({
                line: (from, to, color) => state.figures.push({points: [from, to], color}),
                dot: (point, color) => state.figures.push({points: [point], color}),
                tag: (point, text, color) => state.figures.push({points: [point], text: String(text), color}),
                highlight: pick => state.marks.push(pick),
            });
        }
        return state;
    }

    const view = {
        get size() { return send("size"); },
        project: point => send("project", {point}),
        pick: pixel => revive(send("pick", {pixel})),
        click: (pixel, options) => send("mouse", Object.assign({pixels: [pixel]}, options)),
        drag: (from, to, options) => send("mouse", Object.assign({pixels: [from, to]}, options)),
    };

    const model = new Segment([2]);
    const trammel = {
        model,
        library: new Segment([3]),
        styles: new Segment([4]),
        view,
        attributes,
        arguments: [],
        get commands() { return send("commands"); },
        run: (id, args) => send("run", {id, arguments: args}),
        find: pattern => model.find(pattern),
        findAll: pattern => model.findAll(pattern),
        group: (segments, name) => new Segment(send("group", {segments, name: name ?? "Group"})),
        color: color => send("color", {color}),
        nearest: (kind, point) => revive(send("nearest", {kind, point})),
        measure: (...picks) => send("measure", {picks}),
        pin: (picks, offset) => send("pin", {picks, offset}),
        study: (kind, options) => send("study", {kind, options}),
        note: (pick, text, offset) => send("note", {pick, text, offset}),
        markup: (view, kind, points) => send("markup", {view, kind, points}),
        update: milliseconds => send("update", {milliseconds}),

        command({id, title, shortcut, run}) {
            if (typeof run !== "function") throw new Error("a command needs a function “run”");
            return send("add_command", {id, title, shortcut, function: keep(args => { run(args); })});
        },

        tool(tool) {
            const {id, title, shortcut, snaps} = tool;
            const onEvent = ({type, event}) => stateOf(tool, tool[type] ? tool[type](revive(event)) : undefined);
            return send("add_command", {id, title, shortcut, snaps, is_tool: true, has_panel: "controls" in tool,
                                        events: kToolEvents.filter(type => type in tool), function: keep(onEvent)});
        },
    };

    for (const [owner, names] of [[view, ["camera", "filters"]], [trammel, ["lights", "windows", "section", "selection"]]]) {
        for (const name of names) {
            Object.defineProperty(owner, name, {
                get: () => revive(send(name)),
                set: value => send("set_" + name, {value}),
            });
        }
    }

    global.trammel = trammel;
    global.print = (...values) => { send("print", {text: values.map(value => describe(value ?? String(value))).join(" ")}); };
    global.console = {log: global.print};

    return {
        describe,
        invoke(handle, argument) {
            try {
                return functions[handle](argument);
            } catch (thrown) {
                return thrown instanceof Error ? thrown : new Error(String(thrown));
            }
        },
    };
})
