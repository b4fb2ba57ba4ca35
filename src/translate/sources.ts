import ts from 'typescript';

export type Declaration =
  ts.FunctionDeclaration | ts.InterfaceDeclaration | ts.TypeAliasDeclaration | ts.VariableDeclaration;

export function parse(path: string, text: string): ts.SourceFile {
  return ts.createSourceFile(path, text.replaceAll('\r\n', '\n'), ts.ScriptTarget.Latest, true);
}

/** Fails the build, with the place. */
export function untranslatable(node: ts.Node, why = 'this has no translation'): never {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  throw new Error(`${file.fileName}:${line + 1}: ${why}: ${node.getText().split('\n')[0]}`);
}

function oneLine(comment: string): string {
  return comment
    .replace(/^\/\*\*?|\*\/$|^ *(\*(?!\/)|\/\/)/gm, '')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The comment directly above a node, as one line. */
export function commentAbove(node: ts.Node): string {
  const before = node.getSourceFile().text.slice(node.pos, node.getStart());
  const above = before.slice(before.indexOf('\n') + 1).split(/\n\s*\n/);
  return oneLine(above.at(-1)!.trim().replace('// prettier-ignore', ''));
}

/** The comment at the end of a node's line. */
export function commentAfter(node: ts.Node): string {
  return /^ *\/\/(.*)/.exec(node.getSourceFile().text.slice(node.end))?.[1]?.trim() ?? '';
}

function declarationsIn(file: ts.SourceFile): Declaration[] {
  return file.statements.flatMap((node): Declaration[] => {
    if (ts.isVariableStatement(node)) return [...node.declarationList.declarations];
    const named = ts.isFunctionDeclaration(node) || ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
    return named ? [node] : [];
  });
}

const isExported = (node: Declaration): boolean => Boolean(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Export);

/** Top-level declarations, by name. An exported one hides those of the files after it. */
export class Sources {
  readonly files: readonly ts.SourceFile[];
  readonly all: readonly Declaration[];
  readonly #named: Map<string | undefined, Declaration[]> = new Map();
  /** The stages that the table knows by another name than their function's. */
  readonly stageAliases = new Map<string, string>();

  constructor(files: readonly ts.SourceFile[]) {
    this.files = files;
    this.all = files.flatMap(declarationsIn);
    for (const each of this.all) this.#named.set(each.name?.getText(), [...this.every(each.name?.getText()), each]);

    const visit = (node: ts.Node): void => {
      if (ts.isPropertyAssignment(node) && ts.isIdentifier(node.initializer))
        this.stageAliases.set(node.name.getText(), node.initializer.text);
      node.forEachChild(visit);
    };
    files.filter(({ fileName }) => /^src\/tracer\/(whitted-)?stages\.ts$/.test(fileName)).forEach(visit);
  }

  every(name: string | undefined): Declaration[] {
    return this.#named.get(name) ?? [];
  }

  /** What a name means at a place. A file's private names come first. */
  find(name: string, place?: ts.Node): Declaration | undefined {
    const all = this.every(name);
    const own = all.find((each) => !isExported(each) && each.getSourceFile() === place?.getSourceFile());
    return own ?? all.find(isExported) ?? all[0];
  }
}
