/** Reads each reshape back, as the docs describe it and with no help from the reducer. */

const linesOf = (view) => view.replace(/\n$/, "").split("\n");
const namesIn = (line) =>
  (line.match(/"(?:[^"]|"")*"(?= |$)|\S+/g) ?? []).map((name) =>
    name[0] === '"' ? name.slice(1, -1).replaceAll('""', '"') : name,
  );

export function readJson(view) {
  let at = 0;
  const take = (pattern) => {
    const sticky = new RegExp(pattern.source, "y");
    sticky.lastIndex = at;
    const match = sticky.exec(view);
    if (match) at = sticky.lastIndex;
    return match;
  };
  const STRING = /"(?:[^"\\]|\\.)*"/;
  const NAME = new RegExp(`(?:${STRING.source}|[^\\s"=])+`);
  const cell = () => {
    if ('"[{'.includes(view[at])) return value();
    const [word] = take(/[^\s\]]+/);
    return /^(true|false|null|-?\d+(\.\d+)?([eE][+-]?\d+)?)$/.test(word)
      ? JSON.parse(word)
      : word === "-"
        ? undefined
        : word;
  };
  const fields = () => {
    const found = [];
    while (take(/ /)) found.push([take(NAME)[0], take(/=/) && cell()]);
    return found;
  };
  const table = (count) => {
    const constants = take(/\neach row below has/) ? fields() : [];
    const columns = [];
    while (columns.length === 0 ? take(/\n/) : take(/ /)) columns.push(take(NAME)[0]);
    return Array.from({ length: count }, () => {
      const row = {};
      for (const [name, leaf] of [
        ...columns.map((name) => [name, take(/[\n ]/) && cell()]),
        ...fields(),
        ...constants,
      ]) {
        const steps = name.match(new RegExp(`${STRING.source}|\\[\\d\\]|[^.[]+`, "g"));
        const keys = steps.map((step) =>
          step[0] === '"' ? JSON.parse(step) : step[0] === "[" ? Number(step[1]) : step,
        );
        let holder = row;
        for (const [depth, key] of leaf === undefined ? [] : keys.entries()) {
          holder[key] ??= depth === keys.length - 1 ? leaf : typeof keys[depth + 1] === "number" ? [] : {};
          holder = holder[key];
        }
      }
      return row;
    });
  };
  const value = () => {
    const rows = take(/\[?(\d+) JSON rows/);
    if (rows) return [table(Number(rows[1])), take(/\n\]?/)][0];
    const open = take(/[[{]/)?.[0];
    if (!open) return JSON.parse((take(STRING) ?? take(/[^,\]}\s]+/))[0]);
    const members = [];
    while (!take(/[\]}]/)) {
      if (open === "{") members.push([JSON.parse(take(STRING)[0]), take(/: ?/) && value()]);
      else
        members.push(/^(?:["[{]|(?:true|false|null|[-+\d.e]+)[,\]])/.test(view.slice(at, at + 40)) ? value() : cell());
      take(/[, ]/);
    }
    return open === "{" ? Object.fromEntries(members) : members;
  };
  return value();
}

/** Each line of a search, less the `--` between groups, with the path that it stands under if there is one. */
export function readHits(view) {
  const isUnderPath = (line) => /^(\d+[:-]|[:-])/.test(line ?? "");
  const lines = linesOf(view).filter((line) => line !== "--");
  let path = "";
  return lines.flatMap((line, at) => {
    if (path && isUnderPath(line)) return [{ path, line: path + (/^\d+([:-])/.exec(line)?.[1] ?? "") + line }];
    path = /^[^\s:]*[^\s:-]$/.test(line) && isUnderPath(lines[at + 1]) ? line : "";
    return line === "" || path ? [] : [{ line }];
  });
}

export function readTable(view) {
  const lines = linesOf(view).filter((line) => line !== "--");
  const separator = lines[0].includes("|") ? / ?\| ?/ : view.includes("\t") ? "\t" : " ";
  const width = lines[0].split(separator).length;
  return lines.map((line) => {
    const cells = line.split(separator);
    return Array.from({ length: width }, (_, at) =>
      (at < width - 1 ? (cells[at] ?? "") : cells.slice(at).join(" ")).trim(),
    );
  });
}

export function readPaths(view) {
  return linesOf(view).flatMap((line) => {
    const [, folder = "", names = line] = /^(?!")(.*?\/): (.*)/.exec(line) ?? [];
    return namesIn(names).map((name) => folder + name);
  });
}

/** Each folder of `ls -R` with its names. */
export function readFolders(view) {
  return linesOf(view).map((line) => {
    const [, folder, names] = /^([^:]+):(?: (.*))?$/.exec(line);
    return [folder, names === undefined ? [] : namesIn(names)];
  });
}

/** The entries of `tar -tv`, with one space between fields. */
export function readArchive(view) {
  const details = String.raw`(?:([-d][-rwx]{9}) ?)?(?:([a-z]+\/[a-z]+)(?: |$))?`;
  const date = String.raw`(\d{4}-\d\d-\d\d \d\d:\d\d)`;
  const lines = linesOf(view);
  const usual = new RegExp(`^Where not given: ${details}${date}?$`).exec(lines[0]) ?? [];
  let folder = "";
  return lines.slice(usual.length > 0 ? 1 : 0).flatMap((line) => {
    const entry = new RegExp(`^${details}(\\d+) (?:${date} )?(.+)`).exec(line);
    if (!entry) folder = line.slice(0, -1);
    if (!entry) return [];
    const [, mode = usual[1], owner = usual[2], size, time = usual[3], name] = entry;
    return [mode, owner, size, time, folder + name].join(" ");
  });
}

/** The depth and name of each entry. */
export function readTree(view) {
  return linesOf(view).flatMap((line) => {
    const depth = line.search(/\S/);
    return (line.endsWith(":") ? [line.slice(depth, -1)] : namesIn(line)).map((name) => [depth, name]);
  });
}

/** The entries of `ls -l`, with one space between fields. */
export function readLongListing(view) {
  const [legend, ...entries] = linesOf(view);
  const usual = /^Where not given: ?(?:([-dl][-rwx]{9} \d+) ?)?(?:([a-z]+ [a-z]+)(?: |$))?(\w{3} \d+ [\d:]+)?$/.exec(
    legend,
  );
  return (usual ? entries : [legend, ...entries]).map((line) => {
    const pattern = /^(?:([-dl][-rwx]{9} \d+) )?(?:([a-z]+ [a-z]+) )?(\d+) (?:([A-Z]\w\w \d+ [\d:]+) )?(.*)/;
    const [, mode = usual[1], owner = usual[2], size, date = usual[3], name] = pattern.exec(line);
    return [mode, owner, size, date, name].join(" ");
  });
}

export function readLog(view) {
  const addresses = new Map();
  const commits = [];
  let era = "";
  for (const line of linesOf(view)) {
    const heading = /^(\w{40}) (.*?)(?: <(.*?)>)? (\w{3} \d+ [\d:]{8})(?: (\d{4} [+-]\d{4}))? (.*)/.exec(line);
    if (heading) {
      const [, hash, name, address = addresses.get(name), time, ownEra = era, subject] = heading;
      addresses.set(name, address);
      era = ownEra;
      commits.push({ hash, name, address, date: `${time} ${era}`, subject, body: [], files: [] });
    } else if (line.startsWith("    ")) commits.at(-1).body.push(line.slice(4));
    else {
      const [, path, added = 0, removed = 0] = /^ (.*?)(?: \+(\d+))?(?: -(\d+))?$/.exec(line);
      commits.at(-1).files.push({ path, added: Number(added), removed: Number(removed) });
    }
  }
  return commits;
}

/** The lines of `git blame`, with one space where it pads. */
export function readBlame(view) {
  const origins = new Map();
  let hash = "";
  return linesOf(view).flatMap((line) => {
    if (/^\d+\)/.test(line)) return [`${hash} ${origins.get(hash)} ${line}`];
    hash = line.split(" ")[0];
    if (line !== hash) origins.set(hash, line.slice(hash.length + 1, -1));
    return [];
  });
}
