(* What the command asks for: a JSON file, which HOLDFAST_REQUEST names. *)

let request = Json.load_file (Sys.getenv "HOLDFAST_REQUEST")
let field name = Json.field name request
let text name = Json.string (field name)
let texts name = List.map Json.string (Json.list (field name))
let number name = Json.int (field name)
let flag name = Json.bool (field name)

(* Folders. *)
let library = text "library"
let libc = text "libc"
let cache = text "cache"
let out = text "out"

(* All that a result depends on, apart from the program. *)
let identity = text "identity"
let functions = texts "functions"
let shard, shards = (number "shard", number "shards")
let processes = number "processes"
let search_steps = number "search_steps"
let finds_dead_code = flag "finds_dead_code"
let heap_is_replaced = flag "heap_is_replaced"
