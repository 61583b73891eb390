(* Usage: lean GOAL.smt2 FLOATS
   Prints a goal of WP's in a form that Z3 proves far more often, if it is about containers. FLOATS
   is `exact` or `ordered`. Each step keeps the meaning, or drops a hypothesis.

   Why3 gives Z3 every definition as an axiom. Z3 follows axioms only ten deep, which a container's
   invariant alone uses up, and some of WP's background axioms feed each other for ever. *)

open Script

(* ---- Dropping ---- *)

(* These say what the definitions below say, or are about arithmetic and strings. *)
let is_noise =
  matches
    [ "valid_rw_rd"; "valid_string"; "separated_\\(included\\|trans\\|sym\\)"; "included_trans";
      "Q_Load_.*"; "eqmem_.*"; "table_to_offset_monotonic"; "M\\(in\\|ax\\)_.*"; "Abs_.*"; "Div_.*";
      "Mod_.*"; "Rounds_toward_zero"; "c\\(div\\|mod\\|_euclid\\).*";
      "\\(add\\|sub\\|neg\\|assoc\\).*_\\(div\\|mul\\)";
      "CompatOrderMult"; "Q_\\(str\\(len\\|cmp\\|ncmp\\|chr\\)\\|mem\\(cmp\\|chr\\|set\\)\\)_.*";
      "L_hf_word_bit'def" ]

(* ---- Records ---- *)

(* Why3 gives a record as a sort, a constructor, its fields, and axioms about them. *)
let as_datatype commands (sort, constructor, fields) =
  let of_field = function List [ Atom field; _ ] -> Some field | _ -> None in
  let fields = List.filter_map of_field fields in
  let is_axiom c = match c.term with
    | List [ Atom "assert"; List [ Atom "forall"; _; List [ Atom "="; x; y ] ] ] -> (
        match (x, y) with
        | List [ Atom field; List (f :: _) ], Atom _ ->
            f = constructor && List.mem field fields && defined c <> None
        | Atom _, List (f :: _) -> f = constructor && Filename.check_suffix c.name "_inversion"
        | _ -> false)
    | _ -> false
  in
  let each c =
    match c.term with
    | List [ Atom "declare-sort"; s; _ ] when s = sort -> None
    | List [ Atom "declare-fun"; f; List types; _ ] when f = constructor ->
        let members = List.map2 (fun field typ -> List [ Atom field; typ ]) fields types in
        let sorts = List [ List [ sort; Atom "0" ] ]
        and cases = List [ List [ List (f :: members) ] ] in
        Some { c with term = call "declare-datatypes" [ sorts; cases ] }
    | List (Atom "declare-fun" :: Atom f :: _) when List.mem f fields -> None
    | _ -> if is_axiom c then None else Some c
  in
  List.filter_map each commands

let records commands =
  let record c =
    match c.term with
    | List
        [ _;
          List
            [ _; List [ List [ u; (Atom _ as sort) ] ];
              List [ Atom "="; v; List (constructor :: fields) ] ] ]
      when Filename.check_suffix c.name "_inversion" && u = v && sort <> Atom "uni" ->
        Some (sort, constructor, fields)
    | _ -> None
  in
  List.fold_left as_datatype commands (List.filter_map record commands)

(* ---- Definitions ---- *)

let rec body symbol = function
  | List (Atom "!" :: t :: _) -> body symbol t
  | List [ Atom "let"; bound; t ] -> Option.map (fun b -> call "let" [ bound; b ]) (body symbol t)
  | List [ Atom "="; (Atom f | List (Atom f :: _)); value ] when f = symbol -> Some value
  | List [ Atom "ite"; c; yes; no ] -> (
      match (body symbol yes, body symbol no) with
      | Some yes, Some no -> Some (call "ite" [ c; yes; no ])
      | _ -> None)
  | _ -> None

let builtin name symbol =
  let define sort result text =
    Some
      (List.hd
         (parse
            (Printf.sprintf "(define-fun %s ((x %s) (y %s)) %s %s)"
               symbol sort sort result text)))
  in
  match name with
  | "div" | "mod" ->
      define "Int" "Int" (Printf.sprintf "(ite (<= 0 x) (%s x y) (- (%s (- x) y)))" name name)
  | "zlt" -> define "Int" "Bool" "(< x y)"
  | "zleq" -> define "Int" "Bool" "(<= x y)"
  | "rlt" -> define "Real" "Bool" "(< x y)"
  | "rleq" -> define "Real" "Bool" "(<= x y)"
  | _ -> None

(* Quantified facts need some names to be matched by. Those are pointer arithmetic, a bit of a bit
   array, the user's functions, and whatever an axiom or a lemma is about. *)
let stays_a_name commands =
  let in_axioms = Hashtbl.create 97 in
  let is_axiom = matches [ "Q_.*" ]
  and is_of_types =
    matches [ "Q_TL_.*"; "Q_Array.*"; "Q_hf_lasting.*"; "Q_.*_key_\\(classes\\|naming\\)" ]
  in
  let is_logic = matches [ "[LP]_.*" ] in
  let note c =
    if is_axiom c.name && not (is_of_types c.name) then
      List.iter (fun word -> if is_logic word then Hashtbl.replace in_axioms word ()) (atoms c.term)
  in
  List.iter note commands;
  let own =
    String.split_on_char ' ' (Option.value (Sys.getenv_opt "HOLDFAST_OWN_WORDS") ~default:"")
  in
  let is_pattern = matches [ "shift.*"; "L_hf_bit"; "P_hf_in_use_at"; "eqmem" ] in
  fun symbol -> is_pattern symbol || List.mem symbol own || Hashtbl.mem in_axioms symbol

let definitions commands =
  let stays = stays_a_name commands in
  let rec each = function
    | ({ term = List [ Atom "declare-fun"; Atom symbol; List sorts; result ]; name } as declaration)
      :: rest -> (
        match (builtin name symbol, rest) with
        | Some term, _ when sorts <> [] ->
            { name; term }
            :: each (List.filter (fun c -> c.name <> name || declared c <> None) rest)
        | _, ({ term = List [ Atom "assert"; axiom ]; _ } as next) :: later
          when defined next = Some name -> (
            let variables, claim =
              match axiom with List [ Atom "forall"; List all; t ] -> (all, t) | t -> ([], t)
            in
            let head = call symbol (List.map (function List (v :: _) -> v | v -> v) variables) in
            let head = if variables = [] then Atom symbol else head in
            let has_head = fold (fun found t -> found || t = head) false claim in
            match body symbol claim with
            | Some value when has_head && not (stays symbol || List.mem symbol (atoms value)) ->
                { name; term = call "define-fun" [ Atom symbol; List variables; result; value ] }
                :: each later
            | Some value when has_head && variables <> [] ->
                let claim = call "!" [ call "=" [ head; value ]; Atom ":pattern"; List [ head ] ] in
                declaration
                :: { next with term = call "assert" [ call "forall" [ List variables; claim ] ] }
                :: each later
            | _ -> declaration :: each rest)
        | _ -> declaration :: each rest)
    | command :: rest -> command :: each rest
    | [] -> []
  in
  each commands

(* ---- Terms ---- *)

let is_boxed = matches [ "t2tb[0-9]*" ]

(* Z3 would match a fact about all addresses on the base of one, and so on the address that the
   fact itself makes of that base. It is matched on what it says is stored there instead. *)
let with_patterns quantifier variables claim =
  let addresses =
    List.filter_map (function List [ v; Atom "addr" ] -> Some v | _ -> None) variables
  in
  let load found t =
    match t with
    | List [ Atom "select"; Atom _; at ] when [ at ] = addresses -> t :: found
    | _ -> found
  in
  let hints =
    match if List.length variables = 1 then List.sort_uniq compare (fold load [] claim) else [] with
    | [] ->
        List.concat_map
          (fun v ->
            [ Atom ":no-pattern"; call "base" [ v ]; Atom ":no-pattern"; call "offset" [ v ] ])
          addresses
    | loads -> List.concat_map (fun t -> [ Atom ":pattern"; List [ t ] ]) loads
  in
  call quantifier [ List variables; (if hints = [] then claim else call "!" (claim :: hints)) ]

let simpler = function
  | List [ Atom (("eqb" | "neqb") as test); _; List [ Atom f; x ]; List [ Atom g; y ] ]
    when is_boxed f && f = g ->
      call (if test = "eqb" then "=" else "distinct") [ x; y ]
  | List [ Atom "shift"; List [ Atom "global"; block ]; by ] -> call "addrqtmk" [ block; by ]
  | List [ Atom ("forall" | "exists"); _; List (Atom "!" :: _) ] as t -> t
  | List [ Atom (("forall" | "exists") as quantifier); List variables; claim ] ->
      with_patterns quantifier variables claim
  | t -> t

(* ---- Pruning ---- *)

(* Keeps the goal, the axioms of the program, and the background that is about their symbols. *)
let relevant commands =
  let declarations = Hashtbl.create 997 and reached = Hashtbl.create 997 in
  List.iter
    (fun c -> Option.iter (fun symbol -> Hashtbl.replace declarations symbol c.term) (declared c))
    commands;
  let rec reach t =
    let visit word =
      if not (Hashtbl.mem reached word) then
        Option.iter
          (fun d -> Hashtbl.add reached word (); reach d)
          (Hashtbl.find_opt declarations word)
    in
    List.iter visit (atoms t)
  in
  let is_unknown word =
    match Hashtbl.find_opt declarations word with
    | Some (List (Atom "declare-fun" :: _)) -> true
    | _ -> false
  in
  let patterns found = function
    | List (Atom "!" :: _ :: Atom ":pattern" :: pattern :: _) -> pattern :: found
    | _ -> found
  in
  let about t =
    List.filter is_unknown
      (atoms (match fold patterns [] t with [] -> t | all -> List.hd (List.rev all)))
  in
  let is_root = matches [ "Goal .*"; "Q_.*" ] and is_of_types = matches [ "Q_TL_.*" ] in
  let axioms = List.filter is_assertion commands in
  let rec grow kept waiting =
    let is_due (c, symbols) =
      (is_root c.name && not (is_of_types c.name))
      || (symbols <> [] && List.for_all (Hashtbl.mem reached) symbols)
    in
    match List.partition is_due waiting with
    | [], _ -> kept
    | due, rest -> List.iter (fun (c, _) -> reach c.term) due; grow (List.map fst due @ kept) rest
  in
  let kept = grow [] (List.map (fun c -> (c, about c.term)) axioms) in
  let stays c =
    match (declared c, c.term) with
    | Some symbol, _ -> Hashtbl.mem reached symbol
    | None, List (Atom ("set-logic" | "set-info" | "get-info") :: _) -> false
    | None, _ -> List.memq c kept || not (is_assertion c)
  in
  List.filter stays commands

let () =
  let file = open_in_bin Sys.argv.(1) in
  let commands = read (really_input_string file (in_channel_length file)) in
  let is_dropped c = is_noise c.name && is_assertion c in
  let commands = definitions (records (List.filter (fun c -> not (is_dropped c)) commands)) in
  let terms =
    List.map
      (fun c -> c.term)
      (relevant (List.map (fun c -> { c with term = map simpler c.term }) commands))
  in
  let terms =
    if Sys.argv.(2) = "ordered" && Floats.occur terms then Floats.abstract terms else terms
  in
  List.iter (fun t -> write stdout t; print_newline ()) terms
