(* What the plug-in has to say, until it is written out. *)

type kind = Unproved | Contract | Ignored | Unsound | Vacuous | Dead | Warning

let name_of = function
  | Unproved -> "unproved"
  | Contract -> "contract"
  | Ignored -> "ignored"
  | Unsound -> "unsound"
  | Vacuous -> "vacuous"
  | Dead -> "dead"
  | Warning -> "warning"

let place ((start, stop) : Cil_types.location) =
  [ ("file", `String (start.pos_path :> string)); ("line", `Int start.pos_lnum);
    ("column", `Int (start.pos_cnum - start.pos_bol)); ("last_line", `Int stop.pos_lnum) ]

let found = ref []

(* [goal] says what an unproved goal is about, so that a failed run can be matched to it. *)
let add kind loc ?(within = "") ?(goal = `Null) format =
  let keep message =
    let fields =
      [ ("kind", `String (name_of kind)); ("message", `String message); ("goal", goal) ]
    in
    found := `Assoc ((("function", `String within) :: fields) @ place loc) :: !found
  in
  Format.kasprintf keep format

let take () : Json.t =
  let all = List.rev !found in
  found := [];
  `List all

(* The command decides which of Frama-C's warnings are harmless. *)
let () =
  Log.add_listener ~kind:[ Log.Warning; Log.Error; Log.Failure ] (fun event ->
      let start = Option.value event.evt_source ~default:Cil_datatype.Position.unknown in
      add Warning (start, start) "%s" event.evt_message)

(* What a proof takes on trust. Only the user's own count in the verdict's first line. *)
let assumed : (string * string * bool) list ref = ref []
let assume ~own kind name = assumed := (kind, name, own) :: !assumed

(* Advice, which is given if a goal of that function does not prove. *)
let advice : (string, string) Hashtbl.t = Hashtbl.create 7

let advise kf text =
  let name = Kernel_function.get_name kf in
  if not (List.mem text (Hashtbl.find_all advice name)) then Hashtbl.add advice name text
