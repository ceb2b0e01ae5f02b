// OpenGL ES over WebGL2, for ../wasm/webgl.c. Emscripten's own layer knows only the objects that it made itself, and so
// could not put a host's textures, buffers and programs back after a draw.
import type { Pointer } from './exports.js';
import { copyIn, memory, readText, textBytes, writeInteger } from './wasm.js';

type GL = WebGL2RenderingContext;
type Call = (...values: number[]) => unknown;

interface ProvokingVertex {
  provokingVertexWEBGL(vertex: number): void;
}

/** The numbers by which C knows the objects of one context, until that is lost. */
export class Names {
  readonly gl: GL;
  readonly locations: WebGLUniformLocation[] = [];
  provokingVertex: ProvokingVertex | null | undefined;
  readonly #objects: (object | null)[] = [null];
  readonly #names = new Map<object, number>();
  readonly #unused: number[] = [];
  readonly #borrowed: number[] = [];

  constructor(gl: GL) {
    this.gl = gl;
  }

  /** Runs C code that calls GL. */
  use<T>(call: () => T): T {
    makeCurrent(this);
    try {
      return call();
    } finally {
      makeCurrent(undefined);
      for (const name of this.#borrowed.splice(0)) {
        this.remove(name);
      }
    }
  }

  add(object: object | null): number {
    if (!object) {
      return 0;
    }
    const name = this.#unused.pop() ?? this.#objects.length;
    this.#objects[name] = object;
    this.#names.set(object, name);
    return name;
  }

  /** An object of the host's has a name only until the call ends. */
  nameOf(object: object): number {
    let name = this.#names.get(object);
    if (name === undefined) {
      name = this.add(object);
      this.#borrowed.push(name);
    }
    return name;
  }

  get(name: number): object | null {
    return this.#objects[name] ?? null;
  }

  remove(name: number): object | null {
    const object = this.get(name);
    if (object) {
      this.#objects[name] = null;
      this.#names.delete(object);
      this.#unused.push(name);
    }
    return object;
  }
}

let names: Names;
let gl: GL;

function makeCurrent(current: Names | undefined): void {
  [names, gl] = [current, current?.gl] as [Names, GL];
}

/** Calls WebGL's function of the same name. */
function forward(name: string): (...values: unknown[]) => unknown {
  const method = (name.charAt(0).toLowerCase() + name.slice(1)) as keyof GL;
  return (...values) => (gl[method] as (...values: unknown[]) => unknown)(...values);
}

/** What a query gave, as numbers. A lost context gives null. */
function numbersOf(value: unknown): number[] {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from(value as ArrayLike<unknown>, Number);
  }
  return [typeof value === 'object' && value ? names.nameOf(value) : Number(value)];
}

function texels(type: number, at: Pointer): ArrayBufferView | null {
  const Texels = type === gl.UNSIGNED_INT ? Uint32Array : type === gl.UNSIGNED_SHORT ? Uint16Array : Uint8Array;
  return at ? new Texels(memory(), at) : null;
}

/** GL's strings live for ever, so each is copied once. */
const strings = new Map<string, Pointer>();

function driverName(): string {
  return String(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
}

function getString(name: number): Pointer {
  const text = name === gl.RENDERER ? driverName() : 'OpenGL ES 3.0 (WebGL 2.0)';
  const copy = strings.get(text) ?? copyIn(textBytes(text));
  if (copy) {
    strings.set(text, copy);
  }
  return copy;
}

export const glImports: Record<string, Call> = {
  GetString: getString,
  CreateProgram: () => names.add(gl.createProgram()),
  CreateShader: (type: number) => names.add(gl.createShader(type)),
  DeleteProgram(name: number): void {
    gl.deleteProgram(names.remove(name));
  },
  DeleteShader(name: number): void {
    gl.deleteShader(names.remove(name));
  },
  ShaderSource(name: number, count: number, parts: Pointer): void {
    const shader = names.get(name);
    if (shader) {
      gl.shaderSource(shader, Array.from(new Int32Array(memory(), parts, count), readText).join(''));
    }
  },
  AttachShader(programName: number, shaderName: number): void {
    const [program, shader] = [names.get(programName), names.get(shaderName)];
    if (program && shader) {
      gl.attachShader(program, shader);
    }
  },
  GetUniformLocation(name: number, text: Pointer): number {
    const program = names.get(name);
    const location = program && gl.getUniformLocation(program, readText(text));
    return location ? names.locations.push(location) - 1 : -1;
  },
  Uniform1i(location: number, value: number): void {
    gl.uniform1i(names.locations[location] ?? null, value);
  },
  BufferData(target: number, size: number, data: Pointer, usage: number): void {
    gl.bufferData(target, new Uint8Array(memory(), data, size), usage);
  },
  ClearBufferfv(buffer: number, index: number, color: Pointer): void {
    gl.clearBufferfv(buffer, index, new Float32Array(memory(), color, 4));
  },
  GetFramebufferAttachmentParameteriv(target: number, attachment: number, name: number, at: Pointer): void {
    new Int32Array(memory(), at).set(numbersOf(gl.getFramebufferAttachmentParameter(target, attachment, name)));
  },
  GetRenderbufferParameteriv(target: number, name: number, at: Pointer): void {
    writeInteger(at, Number(gl.getRenderbufferParameter(target, name)));
  },
};

// These take only numbers.
for (const name of `ActiveTexture BlendEquation BlendEquationSeparate BlendFuncSeparate BlitFramebuffer
  CheckFramebufferStatus ColorMask CopyTexSubImage2D CopyTexSubImage3D Disable DrawArrays Enable EnableVertexAttribArray
  GetError IsEnabled PixelStorei ReadBuffer RenderbufferStorage TexParameteri VertexAttribPointer Viewport`.split(
  /\s+/,
)) {
  glImports[name] = forward(name);
}

// These take an object, at this position.
for (const [name, position] of Object.entries({
  BindBuffer: 1,
  BindFramebuffer: 1,
  BindRenderbuffer: 1,
  BindSampler: 1,
  BindTexture: 1,
  BindVertexArray: 0,
  FramebufferRenderbuffer: 3,
  FramebufferTexture2D: 3,
  FramebufferTextureLayer: 2,
  IsProgram: 0,
  UseProgram: 0,
})) {
  const call = forward(name);
  glImports[name] = (...values) => call(...values.map((value, i) => (i === position ? names.get(value) : value)));
}

for (const kind of ['Buffer', 'Framebuffer', 'Renderbuffer', 'Texture', 'VertexArray']) {
  const [create, remove] = [forward(`Create${kind}`), forward(`Delete${kind}`)];
  glImports[`Gen${kind}s`] = (count: number, at: Pointer): void => {
    for (let i = 0; i < count; i++) {
      writeInteger(at + 4 * i, names.add(create() as object | null));
    }
  };
  glImports[`Delete${kind}s`] = (count: number, at: Pointer): void => {
    for (const name of new Int32Array(memory(), at, count)) {
      remove(names.remove(name));
    }
  };
}

// A lost context makes no shaders or programs, and these would throw if they were given none.
for (const [kind, verb] of Object.entries({ Shader: 'Compile', Program: 'Link' })) {
  const [build, ask, log] = [forward(verb + kind), forward(`Get${kind}Parameter`), forward(`Get${kind}InfoLog`)];
  glImports[verb + kind] = (name: number) => name && build(names.get(name));
  glImports[`Get${kind}iv`] = (name: number, question: number, at: Pointer): void => {
    writeInteger(at, name && Number(ask(names.get(name), question)));
  };
  glImports[`Get${kind}InfoLog`] = (name: number, size: number, _length: Pointer, at: Pointer): void => {
    const text = name ? (log(names.get(name)) as string | null) : null;
    new Uint8Array(memory(), at, size).fill(0).set(textBytes(text ?? '').subarray(0, size - 1));
  };
}

for (const [name, Values] of Object.entries({ Boolean: Uint8Array, Float: Float32Array, Integer: Int32Array })) {
  glImports[`Get${name}v`] = (question: number, at: Pointer): void => {
    new Values(memory(), at).set(numbersOf(gl.getParameter(question)));
  };
}

for (const [name, size] of Object.entries({ Uniform2uiv: 2, Uniform4uiv: 4 })) {
  const call = forward(name);
  glImports[name] = (location: number, count: number, at: Pointer) =>
    call(names.locations[location] ?? null, new Uint32Array(memory(), at, count * size));
}

// These end with a type and the texels.
for (const name of ['TexImage2D', 'TexImage3D', 'TexSubImage2D', 'TexSubImage3D']) {
  const call = forward(name);
  glImports[name] = (...values) => {
    const [type = 0, at = 0] = values.slice(-2);
    return call(...values.slice(0, -1), texels(type, at));
  };
}

/** With 0, this only asks whether the extension is there. */
export function setProvokingVertex(vertex: number): boolean {
  names.provokingVertex ??= gl.getExtension('WEBGL_provoking_vertex') as ProvokingVertex | null;
  if (vertex) {
    names.provokingVertex?.provokingVertexWEBGL(vertex);
  }
  return names.provokingVertex !== null;
}
