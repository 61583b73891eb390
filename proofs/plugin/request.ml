(* What the command asks for: a JSON file, which HOLDFAST_REQUEST names. *)

let request = Json.load_file (Sys.getenv "HOLDFAST_REQUEST")
let field name = Json.field name request
let text name = Json.string (field name)
let texts name = List.map Json.string (Json.list (field name))
let number name = Json.int (field name)
let flag name = Json.bool (field name)

(* A request to describe the file for running has only the folders. *)
let is_for_running = flag "is_for_running"
let for_proof read otherwise name = if is_for_running then otherwise else read name

(* Folders. *)
let library = text "library"
let libc = text "libc"
let out = text "out"

(* All that a result depends on, apart from the program. *)
let identity = for_proof text "" "identity"
let cache = for_proof text "" "cache"
let functions = for_proof texts [] "functions"
let shard, shards = (for_proof number 0 "shard", for_proof number 1 "shards")
let processes = for_proof number 1 "processes"
let search_steps = for_proof number 0 "search_steps"
let finds_dead_code = for_proof flag false "finds_dead_code"
let heap_is_replaced = for_proof flag false "heap_is_replaced"
