// Runs a job's script. All that it can reach of the hub are the calls that ScriptHost answers.
(() => {
  const invoke = globalThis.java_invoke;
  delete globalThis.java_invoke;
  delete globalThis.Javy;
  const { parse, stringify } = JSON;
  const PIECE = 65536;
  const host = (name, text = '') => parse(invoke('host', name, '[' + stringify(text) + ']'));
  const task = host('task');

  const logAs = (level) => (...values) => {
    const words = values.map((value) => (typeof value === 'object' && !(value instanceof Error) ? stringify(value) : String(value)));
    host(level, words.join(' ').slice(0, 2000));
  };
  globalThis.console = { log: logAs('info'), info: logAs('info'), warn: logAs('warning'), error: logAs('error') };

  function* pages(call, key) {
    const cursor = host(call, key);
    for (let page = host('next', cursor); page !== null; page = host('next', cursor)) yield page;
  }

  function* each(key) {
    for (const page of pages('elements', key)) yield* page;
  }

  // A resource is loaded when it is first read, so a script that goes through it with each() never holds it whole.
  const resources = {};
  for (const [key, loadAs] of Object.entries(task.resources)) {
    const load = () => (loadAs === 'JSON' ? parse([...pages('json', key)].join('')) : [...pages('text', key)].join(''));
    let value;
    Object.defineProperty(resources, key, { enumerable: true, get: () => (value ??= load()) });
  }

  let pending = [];
  let pendingLength = 0;
  function flush() {
    const text = pending.join('');
    for (let at = 0; at < text.length; at += PIECE) host('write', text.slice(at, at + PIECE));
    pending = [];
    pendingLength = 0;
  }

  function write(text) {
    pending.push(text);
    if ((pendingLength += text.length) >= PIECE) flush();
  }

  // A generator is written as an array, one element at a time.
  function writeJson(value) {
    let separator = '';
    if (typeof value?.next === 'function') {
      write('[');
      for (const element of value) {
        write(separator + (stringify(element) ?? 'null'));
        separator = ',';
      }
      write(']');
    } else if (value?.constructor === Object && !value.toJSON) {
      write('{');
      for (const [key, member] of Object.entries(value)) {
        if (member === undefined) continue;
        write(separator + stringify(key) + ':');
        writeJson(member);
        separator = ',';
      }
      write('}');
    } else {
      write(stringify(value) ?? 'null');
    }
  }

  // A function made from text starts two lines before its body.
  function describe(error) {
    const line = /<input>:(\d+)/.exec(error?.stack)?.[1];
    return String(error).slice(0, 2000) + (line > 2 ? ` (line ${line - 2})` : '');
  }

  try {
    const result = new Function('data', 'resources', 'each', task.code)(task.data, resources, each);
    if (result === undefined) throw 'It returned nothing; end it with a return statement';
    if (result instanceof Promise) throw 'It returned a promise; a script has nothing to wait for';
    if (task.response === 'FILE' && typeof result === 'string') write(result);
    else writeJson(result);
    flush();
    host('done');
  } catch (error) {
    host('failed', describe(error));
  }
})();
