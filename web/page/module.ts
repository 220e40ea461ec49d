// What `web/src` exports. The audio thread uses this too, so it needs nothing of the DOM.

export interface Exports {
  memory: WebAssembly.Memory;
  resize_buffer(length: number): void;
  buffer_start(): number;
  buffer_length(): number;

  power_on(): void;
  play_frame(buttons: number): void;
  draw(): number;
  read_sound(): void;
  pause(): void;
  is_saving(): number;
  read_save(): void;
  set_storage_refused(isRefused: boolean): void;
  set_today(year: number, month: number, day: number): void;
  take_new_text(): number;
  read_text(onlyHighlighted: boolean): void;
  read_code(): void;
  open_link(): void;
  enter_code(): void;
  largest_save_file(): number;
  read_save_file(side: number): number;

  hear(): void;
  frame_samples(): number;
  skip_frames(count: number): void;
  mix_frame(): number;
}

export function instantiate(module: WebAssembly.Module): Exports {
  return new WebAssembly.Instance(module).exports as unknown as Exports;
}

/** Any call may move the memory, so a view of it is never kept. */
function buffer(wasm: Exports): Uint8Array<ArrayBuffer> {
  const [start, length] = [wasm.buffer_start(), wasm.buffer_length()];
  return new Uint8Array(wasm.memory.buffer, start, length);
}

export function request(wasm: Exports, bytes: Uint8Array): void {
  wasm.resize_buffer(bytes.length);
  buffer(wasm).set(bytes);
}

export function reply(wasm: Exports): Uint8Array<ArrayBuffer> {
  return buffer(wasm).slice();
}
