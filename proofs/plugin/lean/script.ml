(* An SMT-LIB script, as Why3 writes one: a comment names each declaration and each axiom. *)

type term = Atom of string | List of term list
type command = { name : string; term : term }

let read text =
  let at = ref 0 and name = ref "" and size = String.length text in
  let until is_end =
    let start = !at in
    while !at < size && not (is_end text.[!at]) do incr at done;
    String.sub text start (!at - start)
  in
  let rec skip () =
    ignore (until (fun c -> c > ' '));
    if !at < size && text.[!at] = ';' then begin
      name := String.trim (Str.replace_first (Str.regexp "^;*") "" (until (( = ) '\n')));
      skip ()
    end
  in
  let rec term () =
    if text.[!at] = '(' then (incr at; List (rest ()))
    else Atom (until (fun c -> c <= ' ' || c = '(' || c = ')'))
  and rest () =
    skip ();
    if text.[!at] = ')' then (incr at; []) else let first = term () in first :: rest ()
  in
  let rec commands found =
    skip ();
    if !at >= size then List.rev found
    else
      let name = !name in
      commands ({ name; term = term () } :: found)
  in
  commands []

let rec write out = function
  | Atom word -> output_string out word
  | List parts ->
      output_char out '(';
      List.iteri (fun i part -> if i > 0 then output_char out ' '; write out part) parts;
      output_char out ')'

let parse text = List.map (fun command -> command.term) (read text)
let call name arguments = List (Atom name :: arguments)
let rec fold f found t =
  match t with
  | Atom _ -> f found t
  | List parts -> List.fold_left (fold f) (f found t) parts
let atoms = fold (fun found -> function Atom word -> word :: found | _ -> found) []

(* From the leaves up. *)
let rec map f = function Atom _ as t -> f t | List parts -> f (List (List.map (map f) parts))

let matches pattern =
  let regexp = Str.regexp ("\\(" ^ String.concat "\\|" pattern ^ "\\)$") in
  fun text -> Str.string_match regexp text 0

let is_assertion command = match command.term with List (Atom "assert" :: _) -> true | _ -> false

let declared command =
  match command.term with
  | List (Atom ("declare-fun" | "define-fun") :: Atom symbol :: _) -> Some symbol
  | _ -> None

(* The name of what an axiom defines. *)
let defined command =
  List.find_map (fun suffix -> Filename.chop_suffix_opt ~suffix command.name) [ "'def"; "_def" ]
