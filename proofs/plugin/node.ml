(* The trees that the evaluator of contracts walks. fuzz/contracts/plan.h says what each
   operation means. A node is known by its number. *)

type t = int

let table : (t, (string * Json.t) list) Hashtbl.t = Hashtbl.create 997

let make ?typ ?number ?state ?text ?real op (operands : t list) : t =
  let optional name wrap value = Option.to_list (Option.map (fun x -> (name, wrap x)) value) in
  let id = Hashtbl.length table in
  Hashtbl.add table id
    ([ ("op", `String op); ("operands", `List (List.map (fun each -> `Int each) operands)) ]
    @ optional "type" (fun x -> `Int x) typ
    @ optional "number" (fun x -> `String (Integer.to_string x)) number
    @ optional "state" (fun x -> `Int x) state
    @ optional "text" (fun x -> `String x) text
    @ optional "real" (fun x -> `String (Printf.sprintf "%h" x)) real);
  id

let numbered ?typ ?state op n = make ?typ ?state ~number:(Integer.of_int n) op

(* For a recursion, whose node must have a number before it is made. *)
let reserve () = make "unknown" []
let fill reserved made = Hashtbl.replace table reserved (Hashtbl.find table made)

let unknown format = Printf.ksprintf (fun text -> make ~text "unknown" []) format
let int n = numbered "number" n []
let truth holds = int (Bool.to_int holds)
let negate a = make "not" [ a ]
let conjoin a b = make "and" [ a; b ]
let implies a b = make "or" [ negate a; b ]

let rec joined op empty = function
  | [] -> truth empty
  | [ one ] -> one
  | first :: rest -> make op [ first; joined op empty rest ]

let all_of = joined "and" true
let any_of = joined "or" false

let rec list = function
  | [] -> make "end" []
  | first :: rest -> make "list" [ first; list rest ]

(* For each node of that operation which the tree holds, its number, or 0. *)
let numbers_of op root =
  let seen = Hashtbl.create 97 in
  let rec visit found node =
    if Hashtbl.mem seen node then found
    else
      let fields = Hashtbl.find table node in
      let number = Option.fold ~none:0 ~some:(fun n -> int_of_string (Json.string n)) in
      let own =
        if List.assoc "op" fields = `String op then [ number (List.assoc_opt "number" fields) ]
        else []
      in
      Hashtbl.add seen node ();
      List.fold_left visit (own @ found)
        (List.map Json.int (Json.list (List.assoc "operands" fields)))
  in
  visit [] root

let all () : Json.t =
  `List (List.init (Hashtbl.length table) (fun i -> `Assoc (Hashtbl.find table i)))
